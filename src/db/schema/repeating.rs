//! Series of events, and those who follow the organization.

use super::forms;

diesel::table! {
    series (id) {
        id -> BigInt,
        rule -> Text,
        next_turn -> BigInt,
    }
}

diesel::table! {
    series_dates (form_id) {
        form_id -> BigInt,
        turn -> BigInt,
        settled -> Text,
    }
}

diesel::table! {
    joint_replies (lead_id, form_id) {
        lead_id -> BigInt,
        form_id -> BigInt,
        response_id -> Nullable<BigInt>,
        refusal -> Text,
    }
}

diesel::table! {
    followers (id) {
        id -> BigInt,
        email -> Text,
        language -> Text,
        confirmed_at -> BigInt,
    }
}

diesel::table! {
    announcements (id) {
        id -> BigInt,
        form_id -> Nullable<BigInt>,
        subject -> Text,
        body -> Text,
        created_at -> BigInt,
        recipients -> BigInt,
        last_follower -> Nullable<BigInt>,
    }
}

diesel::joinable!(series_dates -> forms (form_id));

diesel::allow_tables_to_appear_in_same_query!(forms, series, series_dates);
