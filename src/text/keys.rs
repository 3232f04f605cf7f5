//! What keys do, as the key bar and the help say it.

use super::phrases;

phrases! {
    UP: "up", "上", "上";
    LEFT: "left", "左", "左";
    DOWN: "down", "下", "下";
    RIGHT: "right", "右", "右";
    SELECT: "select", "选择", "選擇";
    BACK: "back", "返回", "返回";
    UNDO: "undo", "悔棋", "悔棋";
    REDO: "redo", "重做", "重做";
    EARLIER: "look back", "看上一步", "看上一步";
    LATER: "look forward", "看下一步", "看下一步";
    JUMP_BACK: "back ten", "退十步", "退十步";
    JUMP_ON: "forward ten", "进十步", "進十步";
    FIRST: "to the start", "看开局", "看開局";
    LAST: "to the end", "看终局", "看終局";
    PASS: "pass", "停一手", "停一手";
    FLIP: "flip", "翻转", "翻轉";
    PAUSE: "pause", "暂停", "暫停";
    HINT: "hint", "提示", "提示";
    EARLIER_MISTAKE: "last mistake", "上一处错着", "上一處錯著";
    LATER_MISTAKE: "next mistake", "下一处错着", "下一處錯著";
    NEW: "new game", "新对局", "新對局";
    GAME_MENU: "more", "更多", "更多";
    TYPE: "type", "输入", "輸入";
    VARIATIONS: "variations", "变着", "變著";
    COMMENT: "comment", "注释", "註解";
    FILTER: "filter", "筛选", "篩選";
    EXPORT: "export", "导出", "匯出";
    OPEN_FILE: "open a file", "打开文件", "開啟檔案";
    REMOVE: "remove", "删除", "刪除";
    BEGIN: "start", "开始", "開始";
    HELP: "help", "帮助", "說明";
    QUIT: "quit", "退出", "離開";

    MOVE: "move", "移动", "移動";
    CHOOSE: "choose", "选择", "選擇";
    CHANGE: "change", "更改", "變更";
    PLACE: "place", "落子", "落子";
    MARK: "mark", "标记", "標記";
    PLAY: "play", "开始", "開始";
    OPEN: "open", "打开", "開啟";
    OPTIONS: "options", "选项", "選項";
    MENU: "menu", "菜单", "選單";
    PUT_DOWN: "put down", "放下", "放下";
    RESUME: "resume", "继续", "繼續";
    REMATCH: "rematch", "再来一局", "再來一局";
    LOOK: "step", "翻看", "翻看";
    PRESENT: "back to the game", "回到对局", "回到對局";
    REPLAY: "replay", "打谱", "打譜";
    MISTAKES: "mistakes", "错着", "錯著";
    TRY: "try a move", "试下", "試下";
    DELETE: "delete", "删除", "刪除";
    EDIT: "edit", "编辑", "編輯";
    FOLDER_UP: "folder above", "上级文件夹", "上層資料夾";
    PAGE: "page", "翻页", "翻頁";
    SCROLL: "scroll", "滚动", "捲動";
    OTHER_GAME: "game", "棋种", "棋種";
    YES: "yes", "是", "是";
    NO: "no", "否", "否";
    DONE: "done", "确定", "確定";
    CANCEL: "cancel", "取消", "取消";
    PIECE: "piece", "换子", "換子";
    TURN: "side to move", "先走方", "先走方";
    CLEAR: "clear", "清空", "清空";
    RESET: "usual start", "初始局面", "初始局面";

    HEADING: "Keys", "按键", "按鍵";
    CURSOR_HELP: "move the cursor (or arrows)", "移动光标（或方向键）", "移動游標（或方向鍵）";
    SELECT_HELP: "select, move (or enter, click)", "选子、落子（或回车、点击）", "選子、落子（或 Enter、點擊）";
    BACK_HELP: "put down, close, or menu", "放下棋子、关闭或回菜单", "放下棋子、關閉或回選單";
    PAUSE_HELP: "pause the clocks", "暂停计时", "暫停計時";
    NEW_HELP: "new game or rematch", "新对局或再来一局", "新對局或再來一局";
    GAME_MENU_HELP: "resign, draw, review, save", "认输、提和、复盘、另存", "認輸、提和、覆盤、另存";
    TYPE_HELP: "type a move or a command", "输入着法或命令", "輸入著法或命令";
}
