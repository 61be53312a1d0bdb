//! A challenge, in the place of a form's list of problems.

use askama::Template;
use askama::filters::HtmlSafe;

use super::Site;
use crate::Error;
use crate::challenge::Challenge;
use crate::words::Words;

#[derive(Template)]
#[template(path = "parts/challenge.html")]
pub struct ChallengePanel {
    challenge: Challenge,
    words: &'static Words,
    solver: String,
}

impl HtmlSafe for ChallengePanel {}

impl ChallengePanel {
    pub fn new(challenge: &Challenge, words: &Words) -> Self {
        let solver = Site { root: challenge.root.clone(), ..Site::default() }.asset("scripts/challenge.js");
        Self { challenge: challenge.clone(), words: Words::of(words.language), solver }
    }
}

impl Error {
    pub(super) fn challenge(&self) -> Option<&Challenge> {
        if let Self::Challenged(challenge, _) = self { Some(challenge) } else { None }
    }
}
