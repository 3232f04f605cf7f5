//! Finds the task that a command line names, and reads its arguments.

use std::error::Error;
use std::fs;
use std::str::FromStr;

pub type LabResult<T> = Result<T, Box<dyn Error + Send + Sync>>;

pub struct Task {
    /// Its name, then a word for each argument. `[WORD]` may be left out, and `WORD...` repeated.
    pub usage: &'static str,
    pub about: &'static str,
    pub run: fn(&mut Arguments) -> LabResult<()>,
}

/// The words after a task's name, to be taken in order.
pub struct Arguments<'a> {
    usage: &'static str,
    words: &'a [String],
}

impl<'a> Arguments<'a> {
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn word(&mut self) -> LabResult<&'a str> {
        let (word, rest) = self.words.split_first().ok_or_else(|| format!("usage: {}", self.usage))?;
        self.words = rest;
        Ok(word)
    }

    pub fn number<T: FromStr>(&mut self) -> LabResult<T> {
        let word = self.word()?;
        word.parse().map_err(|_| format!("'{word}' is not a suitable number; usage: {}", self.usage).into())
    }

    /// The text of the file that the next word names.
    pub fn file(&mut self) -> LabResult<String> {
        let name = self.word()?;
        fs::read_to_string(name).map_err(|error| format!("{name}: {error}").into())
    }

    /// The texts of one or more files, named by all the words that are left.
    pub fn files(&mut self) -> LabResult<Vec<String>> {
        let mut texts = vec![self.file()?];
        while !self.is_empty() {
            texts.push(self.file()?);
        }
        Ok(texts)
    }
}

/// Runs the task that the first word names. The error for any other word lists the tasks.
pub fn run_task(tasks: &[Task], words: &[String]) -> LabResult<()> {
    let name = words.first().map(String::as_str);
    let Some(task) = tasks.iter().find(|task| task.usage.split(' ').next() == name) else {
        let width = tasks.iter().map(|task| task.usage.len()).max().unwrap_or_default();
        let mut list = String::from("the tasks are:");
        for Task { usage, about, .. } in tasks {
            list += &format!("\n  {usage:width$}  {about}");
        }
        return Err(list.into());
    };
    if words.len() > task.usage.split(' ').count() && !task.usage.ends_with("...") {
        return Err(format!("usage: {}", task.usage).into());
    }
    (task.run)(&mut Arguments { usage: task.usage, words: &words[1..] })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_words_are_answered_with_the_usage() {
        let tasks = [Task { usage: "bench NODES", about: "measure", run: |it| it.number::<u8>().map(drop) }];
        let run = |line: &str| {
            let words: Vec<String> = line.split_whitespace().map(String::from).collect();
            run_task(&tasks, &words).map_err(|error| error.to_string())
        };
        assert_eq!(run("bench 3"), Ok(()));
        for line in ["", "other", "bench", "bench x", "bench 3 4"] {
            assert!(run(line).unwrap_err().contains("bench NODES"), "{line}");
        }
    }
}
