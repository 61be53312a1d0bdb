//! Links for helpers who have no account.
