//! Inline icons, drawn on a grid of 24.

use askama::filters::Safe;

pub fn icon(name: &str) -> Safe<String> {
    let path = match name {
        "calendar" => "M5 5h14a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1zM4 10h16M8 3v4M16 3v4",
        "clock" => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
        "place" => "M12 21s-7-6-7-11a7 7 0 0 1 14 0c0 5-7 11-7 11zM12 7.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
        "people" => {
            "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM3 20a6 5.5 0 0 1 12 0M16 5a3.5 3.5 0 0 1 0 6M18 15a6 5.5 0 0 1 3 5"
        }
        "yes" | "going" => "M5 12.5l4.5 4.5L19 7.5",
        "maybe" => "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.4-1.7 2.7M12 18.5v.1",
        "no" | "declined" => "M6.5 6.5l11 11M17.5 6.5l-11 11",
        "waitlisted" | "pending" => "M7 4h10M7 20h10M8 4v3l8 10v3M16 4v3L8 17v3",
        "plus" => "M12 5v14M5 12h14",
        "up" => "M12 19V5M6 11l6-6 6 6",
        "down" => "M12 5v14M6 13l6 6 6-6",
        "back" => "M14 6l-6 6 6 6",
        "next" => "M10 6l6 6-6 6",
        "copy" => "M9 9h11v11H9zM15 9V4H4v11h5",
        "bin" => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
        "grip" => "M5 9h14M5 15h14",
        "download" => "M12 4v11M7 10l5 5 5-5M5 20h14",
        "file" => "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6",
        "online" => "M4 6h10a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zM15 10.5L21 7v10l-6-3.5",
        "scan" => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M7 12h10",
        "print" => "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
        "link" => "M10 14l4-4M8.5 11.5L6 14a2.8 2.8 0 0 0 4 4l2.5-2.5M15.5 12.5L18 10a2.8 2.8 0 0 0-4-4l-2.5 2.5",
        "flag" => "M6 21V4h12l-2.5 4L18 12H6",
        "meal" => "M5 4v5a2.5 2.5 0 0 0 5 0V4M7.5 4v16M18 20V4c-3 1-4 5-4 10h4",
        "car" => "M4 17v-5l2.5-6h11l2.5 6v5zM4 12h16M7 17v2M17 17v2",
        "door" => "M7 20V4h10v16M4 20h16M14 12v.5",
        "badge" => "M4 7h16v12H4zM10 4h4v5h-4zM8 14h8",
        "mail" => "M3 6h18v12H3zM3 7l9 6 9-6",
        _ => "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
    };
    Safe(format!(r#"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>"#))
}
