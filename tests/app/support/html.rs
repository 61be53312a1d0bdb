//! Just enough of a browser to read the server's own markup: its words, its links and its forms.

use super::Fields;

/// A tag, and the text between it and the next.
struct Tag<'a> {
    name: &'a str,
    attributes: Vec<(&'a str, String)>,
    text: String,
}

impl Tag<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }
}

/// What a reader sees: the text outside hidden elements, with single spaces.
pub fn words(html: &str) -> String {
    let (mut words, mut hidden) = (String::new(), Vec::<&str>::new());
    for tag in tags(html) {
        if hidden.last().is_some_and(|name| tag.name.strip_prefix('/') == Some(name)) {
            hidden.pop();
        } else if hidden.last().map_or(tag.get("hidden").is_some() && tag.name != "input", |name| *name == tag.name) {
            hidden.push(tag.name);
        }
        if hidden.is_empty() {
            let is_inline = ["bdi", "a", "strong", "em", "b"].contains(&tag.name.trim_start_matches('/'));
            words.extend([if is_inline { "" } else { " " }, &tag.text]);
        }
    }
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn links(html: &str) -> Vec<String> {
    tags(html).iter().filter_map(|tag| tag.get("href").or(tag.get("src"))).map(String::from).collect()
}

/// The fields that the first form with `control` would send, if no button added its own.
pub fn form(html: &str, control: &str) -> Option<Fields> {
    let tags = tags(html);
    let mut forms = tags.split(|tag| tag.name == "form" || tag.name == "/form");
    let (name, value) = control.split_once('=').map_or((control, None), |(name, value)| (name, Some(value)));
    let is_control = |tag: &Tag| tag.get("name") == Some(name) && (value.is_none() || tag.get("value") == value);
    let form = forms.find(|form| form.iter().any(is_control))?;
    let mut fields = Fields::default();
    for (position, tag) in form.iter().enumerate().filter(|(_, tag)| tag.get("disabled").is_none()) {
        let value = match (tag.name, tag.get("type").unwrap_or("text")) {
            ("input", "submit" | "file") => None,
            ("input", "radio" | "checkbox") => tag.get("checked").and(tag.get("value").or(Some("on"))),
            ("input", _) => tag.get("value").or(Some("")),
            ("textarea", _) => Some(tag.text.strip_prefix('\n').unwrap_or(&tag.text)),
            ("select", _) => selected(&form[position..]),
            _ => None,
        };
        if let Some((name, value)) = tag.get("name").zip(value) {
            fields.add(name, value);
        }
    }
    Some(fields)
}

fn selected<'a>(select: &'a [Tag]) -> Option<&'a str> {
    let mut options = select.iter().take_while(|tag| tag.name != "/select").filter(|tag| tag.name == "option");
    let option = options.clone().find(|option| option.get("selected").is_some()).or(options.next())?;
    Some(option.get("value").unwrap_or(&option.text))
}

/// Templates escape `<`, `>` and `"`, so each of those is markup.
fn tags(html: &str) -> Vec<Tag<'_>> {
    let pieces = html.split('<').filter_map(|piece| piece.split_once('>'));
    pieces
        .map(|(tag, text)| {
            let (name, rest) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
            Tag { name, attributes: attributes(rest), text: unescape(text) }
        })
        .collect()
}

fn attributes(markup: &str) -> Vec<(&str, String)> {
    let mut attributes = Vec::new();
    let mut pieces = markup.split('"');
    while let Some(names) = pieces.next() {
        for name in names.split_whitespace() {
            attributes.push(match name.strip_suffix('=') {
                Some(name) => (name, unescape(pieces.next().unwrap_or_default())),
                None => (name, String::new()),
            });
        }
    }
    attributes
}

fn unescape(text: &str) -> String {
    let entities =
        [("#60", "lt", "<"), ("#62", "gt", ">"), ("#34", "quot", "\""), ("#39", "apos", "'"), ("#38", "amp", "&")];
    entities.iter().fold(text.to_string(), |text, (number, name, plain)| {
        text.replace(&format!("&{number};"), plain).replace(&format!("&{name};"), plain)
    })
}
