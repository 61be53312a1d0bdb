//! The kinds of section, and what each holds.

named!(SectionKind {
    Text = "text",
    Picture = "picture",
    Gallery = "gallery",
    Schedule = "schedule",
    Questions = "faq",
    Countdown = "countdown",
    Venue = "venue",
    Online = "online",
    Form = "form",
    Guests = "guests",
});

named! {
    /// What a section may hold besides a heading and text.
    Part { Url = "url", Form = "form", Items = "items", Pictures = "pictures" }
}

impl SectionKind {
    /// Its name on hosts' pages.
    pub fn title(self) -> &'static str {
        match self {
            Self::Text => "Text",
            Self::Picture => "Picture",
            Self::Gallery => "Gallery",
            Self::Schedule => "Schedule",
            Self::Questions => "Questions and answers",
            Self::Countdown => "Countdown",
            Self::Venue => "Venue and map",
            Self::Online => "Online link",
            Self::Form => "Further form",
            Self::Guests => "Who is coming",
        }
    }

    pub fn part(self) -> Option<Part> {
        match self {
            Self::Picture | Self::Gallery => Some(Part::Pictures),
            Self::Schedule | Self::Questions => Some(Part::Items),
            Self::Venue | Self::Online => Some(Part::Url),
            Self::Form => Some(Part::Form),
            Self::Text | Self::Countdown | Self::Guests => None,
        }
    }

    /// Only an event has such a section, and only one.
    pub fn is_of_the_event(self) -> bool {
        matches!(self, Self::Countdown | Self::Venue | Self::Online | Self::Guests)
    }
}
