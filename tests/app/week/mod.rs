//! Helpers’ links, changes, missing answers, paper and people.
