//! The player's language, and the one that the system asks for.

use super::named;

named! {
    pub enum Language {
        English = "en",
        Simplified = "zh-hans",
        Traditional = "zh-hant",
    }
}

impl Language {
    pub fn of_locale() -> Language {
        sys_locale::get_locale().map_or(Language::English, |locale| Language::of_tag(&locale))
    }

    fn of_tag(tag: &str) -> Language {
        let tag = tag.to_ascii_lowercase();
        let mut parts = tag.split(['-', '_', '.']);
        match (parts.next(), parts.next()) {
            (Some("zh"), Some("hant" | "tw" | "hk" | "mo")) | (Some("yue"), _) => Language::Traditional,
            (Some("zh"), _) => Language::Simplified,
            _ => Language::English,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn the_script_outranks_the_region() {
        let tags = ["zh-CN", "zh_TW.UTF-8", "zh-Hans-HK", "zh-Hant", "zh", "en-GB", "C"];
        let wanted = [Simplified, Traditional, Simplified, Traditional, Simplified, English, English];
        assert_eq!(tags.map(Language::of_tag), wanted);
    }
}
