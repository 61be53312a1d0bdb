//! Spam, spent challenges, alerts, address ranges and the mail budget.

diesel::table! {
    spent_challenges (id) {
        id -> Text,
        form_id -> Nullable<BigInt>,
        expires_at -> BigInt,
    }
}

diesel::table! {
    spam (id) {
        id -> BigInt,
        form_id -> BigInt,
        mark -> BigInt,
        language -> Text,
        created_at -> BigInt,
        fields -> Text,
    }
}

diesel::table! {
    alerts (id) {
        id -> BigInt,
        subject -> Text,
        severe -> Bool,
        dismissed -> Bool,
        title -> Text,
        advice -> Text,
        began_at -> BigInt,
        seen_at -> BigInt,
    }
}

diesel::table! {
    address_ranges (network) {
        network -> Text,
        standing -> Text,
        note -> Text,
    }
}

diesel::table! {
    mail_hours (hour) {
        hour -> BigInt,
        sent -> BigInt,
    }
}
