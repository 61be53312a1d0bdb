//! An uploaded file. By the time a form is read, the file is stored and its field holds the file's token.

use super::{Input, Read};
use crate::questions::{Answer, Files};
use crate::words::Message;

const IMAGES: &[&str] = &["image/jpeg", "image/png", "image/gif", "image/webp", "image/heif", "image/avif"];
const DOCUMENTS: &[&str] = &[
    "application/pdf",
    "application/msword",
    "application/vnd.ms-excel",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "application/vnd.openxmlformats-officedocument.presentationml.presentation",
    "application/vnd.oasis.opendocument.text",
    "application/vnd.oasis.opendocument.spreadsheet",
];

pub fn read(input: &Input) -> Read {
    input.line(|token| {
        let attachment = input.files.get(token).ok_or(say!("file-expired"))?;
        input.question.accept.check(&attachment.media_type)?;
        Ok(Answer::File(attachment.clone()))
    })
}

impl Files {
    pub fn media_types(self) -> Vec<&'static str> {
        match self {
            Self::Any => [IMAGES, DOCUMENTS].concat(),
            Self::Images => IMAGES.to_vec(),
            Self::Documents => DOCUMENTS.to_vec(),
        }
    }

    pub fn check(self, media_type: &str) -> Result<(), Message> {
        if self.media_types().contains(&media_type) {
            Ok(())
        } else {
            Err(say!("file-wrong-type", accept = self.name()))
        }
    }
}
