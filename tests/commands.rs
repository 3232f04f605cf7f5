//! `show`, `perft` and `judge`, help, the spellings of a call, and wrong calls.

mod common;

use anyhow::Result;
use common::Home;
use serde_json::json;

#[test]
fn show_stops_before_an_illegal_move() -> Result<()> {
    let done = Home::new()?.run(&["show", "xiangqi", "C2=5", "马8进7", "b0d1", "--json"])?;
    let state = done.json()?;
    assert_eq!(
        (done.status, &state["error"]["ply"], &state["error"]["reason"]),
        (Some(1), &json!(3), &json!("horse-leg"))
    );
    assert_eq!(state["moves"][1], json!({"iccs": "h9g7", "chinese": "马８进７", "wxf": "H8+7"}));
    assert_eq!(done.stderr, "qipan: move 3 (b0d1): The horse's leg is blocked at c0\n");
    Ok(())
}

#[test]
fn a_wxf_move_may_begin_with_a_minus() -> Result<()> {
    let args = ["show", "xiangqi", "--fen", "3k5/9/9/7R1/9/9/9/7R1/9/5K3 w", "-R=5", "--json"];
    assert_eq!(Home::new()?.run(&args)?.json()?["moves"][0]["iccs"], "h2e2");
    Ok(())
}

#[test]
fn show_draws_a_diagram_in_the_chosen_language() -> Result<()> {
    let done = Home::new()?.run(&["show", "linego", "--size", "3", "2", "--lang", "zh-hant"])?;
    assert_eq!(done.stdout, "  .  X  .\n  1  2  3\n\n輪到白方\n黑方領先：3\n");
    Ok(())
}

#[test]
fn perft_counts_each_game() -> Result<()> {
    let home = Home::new()?;
    assert_eq!(home.run(&["perft", "xiangqi", "3", "--rules", "tournament"])?.stdout, "79666\n");
    assert_eq!(home.run(&["perft", "gomoku", "2", "--size", "5"])?.stdout, "600\n");
    assert_eq!(home.run(&["perft", "linego", "3", "--size", "2"])?.stdout, "8\n");
    Ok(())
}

#[test]
fn judge_answers_each_case_and_names_the_line_of_a_fault() -> Result<()> {
    let board = format!("0 0 0 8 0 0 0 0 0\n{}0 0 0 0 1 0 0 0 0\n", "0 0 0 0 0 0 0 0 0\n".repeat(8));
    let input = format!("3\n{board}1 0\n10 5 9 5\n{board}1 0\n10 5 10 4\n15");
    let done = Home::new()?.run_with_input(&["judge"], input.as_bytes())?;
    assert_eq!(done.stdout, "Case 1: Legal move\nCase 2: Illegal move on step 1\n");
    assert_eq!((done.status, &*done.stderr), (Some(2), "qipan: line 26: '15' is not a piece code from 0 to 14\n"));
    Ok(())
}

#[test]
fn a_wrong_call_gets_one_line_that_names_the_cause() -> Result<()> {
    let calls: [(&[&str], &str); 21] = [
        (&["shw"], "did you mean show?"),
        (&["SHW"], "did you mean show?"),
        (&["help", "gomuku"], "did you mean gomoku?"),
        (&["show", "gomoku", "--JSN"], "did you mean --json?"),
        (&["Lost.pgn"], "cannot open Lost.pgn"),
        (&["games/Lost"], "cannot open games/Lost"),
        (&["--", "-lost.pgn"], "cannot open -lost.pgn"),
        (&["xiangqi", "--KOMI", "1"], "--komi does not apply to Xiangqi"),
        (&["line-go", "--engine", "x"], "--engine does not apply to Line go"),
        (&["hint", "gomoku", "--threads", "0"], "from 1 to 64"),
        (&["hint", "gomoku", "--threads", "2", "--engine", "x"], "--threads"),
        (&["gomoku", "--computer=-1"], "'-1' is not one of 1, 2"),
        (&["gomoku", "--opening", "Long"], "'Long' is not one of free"),
        (&["show"], "<GAME> is missing"),
        (&["show", "chess"], "'chess' is not one of xiangqi, gomoku, linego"),
        (&["show", "gomoku", "--size", "21"], "from 5 to 20"),
        (&["show", "gomoku", "--komi", "1"], "--komi does not apply to Gomoku"),
        (&["show", "xiangqi", "--fen", "9/9/9/9/9/9/9/9/9/4K4 w"], "Black's general is missing"),
        (&["perft", "linego", "-1"], "from 0 to"),
        (&["xiangqi", "--clock", "soon"], "'soon' is not a time control"),
        (&["xiangqi"], "needs a terminal"),
    ];
    for (args, cause) in calls {
        let done = Home::new()?.run(args)?;
        assert_eq!((done.status, done.stderr.lines().count(), &*done.stdout), (Some(2), 1, ""), "{args:?}");
        assert!(done.stderr.contains(cause), "{}", done.stderr);
    }
    Ok(())
}

#[test]
fn completions_and_the_man_page_cover_the_commands() -> Result<()> {
    let home = Home::new()?;
    let (script, page) = (home.run(&["completions", "bash"])?.stdout, home.run(&["man"])?.stdout);
    assert!(script.contains("taraguchi10") && script.contains("--computer"), "{script}");
    assert!(page.contains(".TH qipan 1") && page.contains("qipan convert") && page.contains("XDG_DATA_HOME"), "{page}");
    assert_eq!(home.run(&["--version"])?.stdout, format!("qipan {}\n", env!("CARGO_PKG_VERSION")));
    Ok(())
}

#[test]
fn help_follows_the_language() -> Result<()> {
    let help = Home::new()?.run(&["show", "--lang=zh-hans", "--help"])?.stdout;
    assert!(help.contains("用法") && !help.contains("Options") && !help.contains("possible"), "{help}");
    Ok(())
}

/// Runs a call whose words have no spaces, and returns what it printed.
fn printed(home: &Home, call: &str) -> Result<String> {
    let done = home.run(&call.split(' ').collect::<Vec<_>>())?;
    assert_eq!((done.status, &*done.stderr), (Some(0), ""), "{call}");
    Ok(done.stdout)
}

#[test]
fn names_are_taken_in_any_spelling() -> Result<()> {
    let home = Home::new()?;
    home.write("Game.PGN", "1. h2e2 h9g7 *")?;
    let calls = [
        ("SHOW Line-Go --SIZE=3 --Json", "show linego --size 3 --json"),
        ("show line go --ko simple ko --To_Move WHITE 2", "show linego --ko simple --to-move white 2"),
        ("show 線圍棋 --tomove 白方", "show linego --to-move white"),
        ("show 五子棋 --opening Long Pro h8 h9", "show gomoku --opening long-pro h8 h9"),
        ("show gomoku --opening Taraguchi-10 --rules 连珠 h8", "show gomoku --opening taraguchi10 h8"),
        ("perft 象棋 2 --handicap one horse --rules Tournament", "perft xiangqi 2 --handicap horse --rules tournament"),
        ("--LANG zh_Hans show linego", "show linego --lang zh-hans"),
        ("show linego --lang=繁體中文", "show linego --lang zh-hant"),
        ("Convert Game.PGN --notation WXF", "convert Game.PGN --notation wxf"),
        ("check Game.PGN --rules Free-Style", "check Game.PGN --rules freestyle"),
        ("completions Power_Shell", "completions powershell"),
        ("line go --HELP", "linego --help"),
        ("五子棋 -h", "gomoku --help"),
        ("help", "--help"),
        ("Help Line_Go --lang zh-hant", "linego --help --lang zh-hant"),
        ("help show gomoku", "show gomoku --help"),
    ];
    for (typed, usual) in calls {
        assert_eq!(printed(&home, typed)?, printed(&home, usual)?, "{typed}");
    }
    Ok(())
}

#[test]
fn files_and_fens_keep_their_case() -> Result<()> {
    let home = Home::new()?;
    let fen = "3k5/9/9/7r1/9/9/9/7R1/9/5K3 w - - 0 1";
    assert_eq!(home.run(&["Show", "Xiangqi", &format!("--FEN={fen}"), "--JSON"])?.json()?["position"], fen);
    home.write("--JSON", "1. h2e2 *")?;
    printed(&home, "CONVERT --OUTPUT Line-Go -- --JSON")?;
    assert!(printed(&home, "check Line-Go")?.contains("Line-Go"));
    Ok(())
}

#[test]
fn a_file_alone_is_opened_unless_it_is_named_as_a_command() -> Result<()> {
    let home = Home::new()?;
    home.write("Games", "1. h2e2 *\n\n[Event \"Second\"]\n1. b0c2 *")?;
    home.open(&["--game", "2", "Games"])?.sees("马八进七")?;
    home.write("man", "1. h2e2 *")?;
    assert!(printed(&home, "man")?.contains(".TH qipan 1"));
    home.open(&["./man"])?.sees("炮二平五")?;
    Ok(())
}

#[test]
fn a_games_help_has_only_its_options_and_an_example_that_works() -> Result<()> {
    let home = Home::new()?;
    let options = ["--rules", "--fen", "--size", "--opening", "--komi", "--engine"];
    let games: [(&str, &[&str]); 3] = [
        ("xiangqi", &["--rules", "--fen", "--engine"]),
        ("gomoku", &["--rules", "--size", "--opening", "--engine"]),
        ("linego", &["--size", "--komi"]),
    ];
    for (game, own) in games {
        for command in ["", "show ", "hint ", "perft "] {
            let help = printed(&home, &format!("help {command}{game}"))?;
            for option in options {
                let takes_it = option != "--engine" || command.is_empty() || command == "hint ";
                assert_eq!(help.contains(option), takes_it && own.contains(&option), "{option} in {help}");
            }
            let example = help.trim_end().rsplit("Example:\n  qipan ").next().unwrap_or_default();
            assert!(example.starts_with(&format!("{command}{game} ")), "{help}");
            if command.is_empty() {
                home.open(&example.split(' ').collect::<Vec<_>>())?.sees("10:00")?;
            } else {
                printed(&home, example)?;
            }
        }
    }
    assert!(printed(&home, "show --help")?.contains("Gomoku: 5 to 20 lines (15). Line go: 1 to 52 points (9)"));
    Ok(())
}

#[test]
fn completions_and_the_man_page_give_each_game_its_own_options() -> Result<()> {
    let home = Home::new()?;
    let script = printed(&home, "completions fish")?;
    assert!(script.contains("subcommand linego\" -l komi") && !script.contains("subcommand xiangqi\" -l komi"));
    let page = printed(&home, "man")?;
    let section = page.split(".SS ").find(|section| section.starts_with("\"qipan xiangqi")).unwrap_or_default();
    assert!(section.contains("handicap") && !section.contains("komi"), "{section}");
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_file_size_limit_fails_a_command_and_keeps_the_old_file() -> Result<()> {
    let home = Home::new()?;
    home.write("in.pgn", "1. h2e2 h9g7 *")?;
    let old = home.write("out/a.pgn", "old")?;
    let calls = [
        "convert in.pgn -o out/a.pgn",
        "convert in.pgn >printed",
        "check in.pgn --json >printed",
        "show xiangqi >printed",
        "perft xiangqi 1 >printed",
        "completions bash >printed",
        "man >printed",
        "--help >printed",
    ];
    for call in calls {
        let done = home.run_script(&format!("ulimit -f 0; exec \"$0\" {call}"))?;
        assert_eq!(done.status, Some(2), "{call}: {}", done.stderr);
        assert!(done.stderr.ends_with("the file is too large\n"), "{call}: {}", done.stderr);
    }
    assert_eq!(std::fs::read_to_string(old)?, "old");
    assert_eq!(home.path().join("out").read_dir()?.count(), 1);
    Ok(())
}

#[cfg(unix)]
#[test]
fn commands_name_a_fault_in_the_settings_once_and_go_on() -> Result<()> {
    let sound = Home::new()?;
    let faulty = Home::new()?;
    let settings = faulty.write(".config/qipan/config.toml", "# mine\ncolour = 1\nsize = 2\n")?;
    let complaint = format!("qipan: {} line 2: there is no setting 'colour'\n", settings.display());
    let calls = [
        ("show xiangqi --json", true),
        ("show xiangqi b0d1", true),
        ("perft xiangqi 1", true),
        ("judge", true),
        ("check missing.pgn", true),
        ("--help", false),
        ("help show", false),
        ("--version", false),
        ("man", false),
        ("completions bash", false),
    ];
    for (call, complains) in calls {
        let args: Vec<&str> = call.split(' ').collect();
        let usual = sound.run(&args)?;
        let done = faulty.run(&args)?;
        assert_eq!((done.status, done.stdout), (usual.status, usual.stdout), "{call}");
        assert_eq!(done.stderr, if complains { complaint.clone() + &usual.stderr } else { usual.stderr }, "{call}");
    }
    assert!(faulty.run(&["judge", "--lang", "zh-Hant"])?.stderr.contains("第2行：沒有「colour」這項設定\n"));
    faulty.write(".config/qipan/config.toml", "theme = 'teak'")?;
    assert!(faulty.run(&["judge"])?.stderr.contains("config.toml: There is no theme 'teak'"));
    Ok(())
}
