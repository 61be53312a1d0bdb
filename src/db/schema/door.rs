//! Check-ins.

diesel::table! {
    response_changes (id) {
        id -> BigInt,
        form_id -> BigInt,
        response_id -> BigInt,
    }
}

diesel::table! {
    door_acts (form_id, act) {
        form_id -> BigInt,
        act -> Text,
        response_id -> BigInt,
        outcome -> Text,
    }
}
