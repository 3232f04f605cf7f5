//! The operating system's errors, in a player's words.

use std::io::{Error, ErrorKind};

use super::phrase_for;

pub fn io(error: &Error) -> String {
    let phrase = phrase_for! { error.kind();
        ErrorKind::NotFound => "no such file or folder", "文件或文件夹不存在", "檔案或資料夾不存在";
        ErrorKind::PermissionDenied => "permission denied", "没有权限", "沒有權限";
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full", "磁盘已满", "磁碟已滿";
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only", "磁盘只读", "磁碟唯讀";
        ErrorKind::ResourceBusy => "another copy of qipan has it open", "另一个 qipan 正在使用它", "另一個 qipan 正在使用它";
        ErrorKind::FileTooLarge => "the file is too large", "文件太大", "檔案太大";
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "a file is in a folder's place", "应为文件夹之处是个文件", "應為資料夾之處是個檔案";
        ErrorKind::IsADirectory => "it is a folder", "这是文件夹", "這是資料夾";
        ErrorKind::InvalidData => "it is not valid UTF-8 text", "不是有效的 UTF-8 文本", "不是有效的 UTF-8 文字";
        _ => "{0}", "{0}", "{0}";
    };
    phrase.with(&[error])
}
