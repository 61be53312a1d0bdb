//! Sharing, invitations to the team, authenticator apps and the audit log.

diesel::table! {
    shares (user_id, form_id) {
        user_id -> BigInt,
        form_id -> BigInt,
        role -> Text,
    }
}

diesel::table! {
    team_invitations (id) {
        id -> BigInt,
        secret -> Text,
        email -> Nullable<Text>,
        admin -> Bool,
        inviter_id -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    authenticators (user_id) {
        user_id -> BigInt,
        secret -> Binary,
        last_step -> BigInt,
        failures -> BigInt,
        next_try_at -> BigInt,
    }
}

diesel::table! {
    recovery_codes (user_id, code_hash) {
        user_id -> BigInt,
        code_hash -> Text,
    }
}

diesel::table! {
    audit_entries (id) {
        id -> BigInt,
        actor -> Text,
        via -> Text,
        kind -> Text,
        words -> Text,
        form_id -> Nullable<BigInt>,
        form_title -> Text,
        times -> BigInt,
        created_at -> BigInt,
    }
}
