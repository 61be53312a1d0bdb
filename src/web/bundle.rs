//! Joins the project's own style sheets and script modules, so that a guest fetches one of each.
//! It reads only what those files use: one-line imports of names, and exported declarations.

use std::collections::BTreeMap;

/// The text of each static file, by its path.
type Sources = BTreeMap<String, String>;

pub fn styles(folder: &str, sources: &Sources) -> String {
    let sheets = sources.iter().filter(|(path, _)| path.starts_with(folder) && path.ends_with(".css"));
    let lines = sheets.flat_map(|(_, text)| bare_lines(text, "/*"));
    lines
        .map(|line| line.replace(" { ", "{").replace("; }", "}").replace("; ", ";").replace(": ", ":") + "\n")
        .collect()
}

/// One module that holds `entry` and all that it imports, each in a scope of its own.
pub fn script(entry: &str, sources: &Sources) -> String {
    let mut bundle = String::from("const modules = {};\n");
    add_module(entry, sources, &mut Vec::new(), &mut bundle);
    bundle
}

fn add_module(name: &str, sources: &Sources, added: &mut Vec<String>, bundle: &mut String) {
    if added.iter().any(|known| known == name) {
        return;
    }
    added.push(name.into());
    let source = sources.get(&format!("scripts/{name}")).expect("an imported module is embedded");
    let (mut body, mut exports) = (String::new(), Vec::new());
    for line in bare_lines(source, "/**").into_iter().filter(|line| !line.starts_with("//")) {
        if let Some((names, path)) = line.strip_prefix("import ").and_then(|rest| rest.split_once("\"./")) {
            let imported = path.trim_end_matches("\";");
            add_module(imported, sources, added, bundle);
            if let Some(names) = names.strip_suffix(" from ") {
                body += &format!("const {} = modules[\"{imported}\"];\n", names.replace(" as ", ": "));
            }
        } else if let Some(declaration) = line.strip_prefix("export ") {
            let mut words = declaration.split([' ', '(']);
            exports
                .extend(words.find(|word| !["async", "function", "const", "class"].contains(word)).map(String::from));
            body += &format!("{declaration}\n");
        } else {
            body += &format!("{line}\n");
        }
    }
    *bundle += &format!("{{\n{body}modules[\"{name}\"] = {{ {} }};\n}}\n", exports.join(", "));
}

/// Without indents, blank lines, and the comments that start with `opening`.
fn bare_lines(text: &str, opening: &str) -> Vec<String> {
    let mut pieces = text.split(opening);
    let start = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once("*/").map_or(piece, |(_, code)| code));
    let code: String = [start].into_iter().chain(rest).collect();
    code.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_module_comes_once_and_before_those_that_import_it() {
        let sources = [
            ("scripts/a.js", "import { b } from \"./b.js\";\nimport \"./c.js\";\n\n// Go.\nb();"),
            ("scripts/b.js", "import { c as d } from \"./c.js\";\n/**\n * Docs.\n */\nexport async function b() {}"),
            ("scripts/c.js", "export const c = (/** @type {string} */x) => x;"),
        ];
        let bundle = script("a.js", &sources.map(|(path, text)| (path.into(), text.into())).into());
        let expected = r#"const modules = {};
            { const c = (x) => x; modules["c.js"] = { c }; }
            { const { c: d } = modules["c.js"]; async function b() {} modules["b.js"] = { b }; }
            { const { b } = modules["b.js"]; b(); modules["a.js"] = { }; }"#;
        assert_eq!(bundle.split_whitespace().collect::<Vec<_>>(), expected.split_whitespace().collect::<Vec<_>>());
    }
}
