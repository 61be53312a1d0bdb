//! The embedded styles and scripts. Their URLs hold a fingerprint of them all, so browsers keep them for good.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::header;

use super::packed::Packed;
use super::{Visit, bundle};
use crate::themes::{Look, Theme};
use crate::{Error, Result, tokens};

/// Each style sheet that pages link to is the files of these folders, joined in order, and then its colours.
const STYLE_SHEETS: &[(&str, &[&str])] = &[
    ("guest.css", &["styles/shared/", "styles/guest/", "themes/THEME/"]),
    ("poster.css", &["styles/shared/", "styles/guest/", "themes/THEME/", "styles/poster/"]),
    ("host.css", &["styles/shared/", "styles/host/"]),
];

#[derive(rust_embed::Embed)]
#[folder = "static"]
struct Embedded;

pub struct Assets {
    files: HashMap<String, (String, Packed)>,
    sheets: HashMap<Theme, HashMap<&'static str, Packed>>,
    /// The browser tab's, in the default accent.
    pub icon: String,
    pub version: String,
}

pub static ASSETS: LazyLock<Assets> = LazyLock::new(|| {
    let (mut sources, mut files) = (BTreeMap::new(), HashMap::new());
    for (file, name) in Embedded::iter().filter_map(|name| Some((Embedded::get(&name)?, name.to_string()))) {
        let text = String::from_utf8_lossy(&file.data).into_owned();
        if !name.starts_with("styles/") && !name.starts_with("themes/") {
            files.insert(name.clone(), (file.metadata.mimetype().to_string(), Packed::whole(text.clone())));
        }
        sources.insert(name, text);
    }
    let script = bundle::script("guest.js", &sources);
    let sheets_of = |theme: &Theme| {
        let sheet = |folders: &[&str]| {
            let folders = folders.iter().map(|folder| folder.replace("THEME", theme.name()));
            Packed::whole(folders.map(|folder| bundle::styles(&folder, &sources)).collect())
        };
        (*theme, STYLE_SHEETS.iter().map(|(name, folders)| (*name, sheet(folders))).collect())
    };
    // What the program makes of the files changes with its release.
    let made = [env!("CARGO_PKG_VERSION"), &script, &Look::default().palettes().css];
    let version = tokens::hash(sources.values().map(String::as_str).chain(made).collect::<String>())[..10].to_string();
    files.insert("scripts/guest.bundle.js".into(), ("text/javascript".into(), Packed::whole(script)));
    let icon = sources.get("icon.svg").cloned().unwrap_or_default();
    Assets { files, sheets: Theme::ALL.iter().map(sheets_of).collect(), icon, version }
});

/// A style sheet's path names its look, as in `garden/4d6b50/guest.css`. So it needs no database and no inline style.
pub fn sheet_path(look: Look, name: &str) -> String {
    format!("{}/{}/{name}", look.theme, &look.accent().to_string()[1..])
}

fn find_sheet(path: &str) -> Option<(Look, &'static Packed)> {
    let (look, name) = match path.split('/').collect::<Vec<_>>()[..] {
        [theme, accent, name] => (Look { theme: Theme::named(theme)?, accent: Some(accent.parse().ok()?) }, name),
        _ => (Look::default(), path),
    };
    Some((look, ASSETS.sheets.get(&look.theme)?.get(name)?))
}

pub async fn serve(visit: Visit) -> Result<HttpResponse> {
    // During an upgrade, a page of one release may ask an instance of another.
    let caching =
        if visit.parameter("version") == ASSETS.version { "public, max-age=31536000, immutable" } else { "no-cache" };
    send(&visit, visit.parameter("file"), caching)
}

pub fn send(visit: &Visit, path: &str, caching: &'static str) -> Result<HttpResponse> {
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CACHE_CONTROL, caching));
    if let Some((look, sheet)) = find_sheet(path) {
        return Ok(sheet.send(visit, response.content_type("text/css; charset=utf-8"), &look.palettes().css));
    }
    let (media_type, file) = ASSETS.files.get(path).ok_or(Error::NotFound)?;
    Ok(file.send(visit, response.content_type(format!("{media_type}; charset=utf-8")), ""))
}
