//! Enums whose variants have names in commands, settings and files.

/// One of a few options, with the name that commands, settings and files use for it.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|option| option.name().eq_ignore_ascii_case(name))
    }
}

/// Declares an enum that is [`Named`], and whose default is its first variant.
macro_rules! named {
    (
        $(#[$meta:meta])* pub enum $name:ident {
            $(#[$first_meta:meta])* $first:ident = $first_text:literal,
            $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[$first_meta])* #[default] $first,
            $($(#[$variant_meta])* $variant,)*
        }

        impl $crate::base::Named for $name {
            const ALL: &'static [Self] = &[Self::$first, $(Self::$variant,)*];

            fn name(self) -> &'static str {
                match self {
                    Self::$first => $first_text,
                    $(Self::$variant => $text,)*
                }
            }
        }
    };
}
pub(crate) use named;
