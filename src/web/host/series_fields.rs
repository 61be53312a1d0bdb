//! A series in the fields and the words of hosts' pages.

use jiff::civil::Date;

use super::Managed;
use crate::Result;
use crate::error::Problems;
use crate::fields::Fields;
use crate::series::{Carried, Plan, Rhythm};

pub fn rhythm_choices(is_optional: bool) -> Vec<(String, String)> {
    let titles = [
        "Weekly",
        "Monthly by date, such as the 15th",
        "Monthly by weekday, such as the first Tuesday",
        "Monthly, such as the last Friday",
    ];
    let rhythms = Rhythm::ALL.iter().zip(titles).map(|(rhythm, title)| (rhythm.to_string(), title.into()));
    is_optional.then(|| (String::new(), "Does not repeat".into())).into_iter().chain(rhythms).collect()
}

pub fn read_plan(fields: &Fields) -> Result<Plan> {
    let mut problems = Problems::default();
    let typed = |name| Some(fields.one(name).trim()).filter(|typed| !typed.is_empty());
    let [every, count] = ["every", "count"].map(|name| {
        let number = typed(name).map(str::parse).transpose();
        problems.check(name, number.map_err(|_| "Enter a whole number, in digits.")).flatten()
    });
    let day = |typed: &str| typed.parse::<Date>().map_err(|_| "Enter each day like 2031-12-23.");
    let until = problems.check("until", typed("until").map(day).transpose()).flatten();
    let skipped = fields.one("skip").split([',', ' ']).filter(|typed| !typed.is_empty());
    let skip = problems.check("skip", skipped.map(day).collect::<Result<_, _>>()).unwrap_or_default();
    problems.or(Plan { rhythm: Rhythm::named(fields.one("rhythm")), every, count, until, skip })
}

impl Managed {
    /// To the series' page, which says what became of the later dates.
    pub fn to_series(&self, Carried { changed, guarded }: Carried) -> actix_web::HttpResponse {
        self.to_tab(&format!("/series?changed={changed}&guarded={guarded}"))
    }

    /// `the 3 later dates`, if there are any.
    pub fn later_dates(&self) -> Option<String> {
        match self.place.as_ref()?.later_count() {
            0 => None,
            1 => Some("the later date".into()),
            count => Some(format!("the {count} later dates")),
        }
    }

    pub fn may_move_guests(&self, keys: &[String]) -> bool {
        keys.iter().any(|key| ["day", "hours", "time_zone", "venue", "sections"].contains(&key.as_str()))
    }

    /// `the questions and the theme`
    pub fn name_all(&self, keys: &[String]) -> String {
        self.site.words.list(&keys.iter().map(|key| self.name_of(key)).collect::<Vec<_>>())
    }

    /// One of the things that later dates can take over.
    pub fn name_of(&self, key: &str) -> String {
        let name = match key {
            "published" => "whether it is published",
            "listed" => "whether it is on the home page",
            "access" => "who can reply",
            "day" => "the day of the week or month",
            "hours" => "the hours",
            "opens" => "when replies open",
            "closes" => "the reply deadline",
            "max_guests" => "the number of plus-ones",
            "max_responses" => "the limit on replies",
            "upload_limit_mib" => "the room for uploads",
            "redirect_url" => "the redirect",
            "hide_venue" => "who sees the venue",
            "notify" => "your mail about replies",
            "accent" => "the accent colour",
            "challenge" => "the browser’s proof",
            key => return format!("the {}", key.replace('_', " ")),
        };
        name.into()
    }
}
