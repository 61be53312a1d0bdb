//! The languages of guests' pages and mail, and the choice among them.

named!(Language { English = "en", Spanish = "es", French = "fr", German = "de", Portuguese = "pt", Arabic = "ar" });

impl Language {
    /// The one that an `Accept-Language` header ranks highest.
    pub fn preferred(header: &str) -> Self {
        let ranked = header.split(',').take(32).filter_map(|wish| {
            let (tag, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
            let primary = tag.trim().split('-').next()?;
            let language = Self::ALL.iter().find(|language| language.name().eq_ignore_ascii_case(primary))?;
            Some((*language, weight.trim().strip_prefix("q=")?.parse::<f32>().ok()?))
        });
        ranked.fold((Self::English, 0.0), |best, next| if next.1 > best.1 { next } else { best }).0
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
            Self::French => "Français",
            Self::German => "Deutsch",
            Self::Portuguese => "Português",
            Self::Arabic => "العربية",
        }
    }

    pub fn is_right_to_left(self) -> bool {
        self == Self::Arabic
    }

    pub fn direction(self) -> &'static str {
        if self.is_right_to_left() { "rtl" } else { "ltr" }
    }
}
