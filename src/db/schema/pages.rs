//! Pictures on pages.

diesel::table! {
    pictures (name) {
        name -> Text,
        kept_until -> BigInt,
    }
}

diesel::table! {
    picture_contents (name, width) {
        name -> Text,
        width -> BigInt,
        content -> Binary,
    }
}

diesel::table! {
    picture_uses (form_id, name) {
        form_id -> BigInt,
        name -> Text,
    }
}

diesel::allow_tables_to_appear_in_same_query!(pictures, picture_uses);
