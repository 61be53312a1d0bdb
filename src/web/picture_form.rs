//! Reads a host's form that may hold pictures.

use actix_web::web::Payload;

use super::multipart::{Multipart, UPLOAD_CAP};
use super::{Visit, body};
use crate::error::Problems;
use crate::fields::Fields;
use crate::pictures::{self, MAX_SIZE, Picture};
use crate::{Error, Result, text};

pub const ACCEPT: &str = "image/jpeg,image/png,image/webp,image/gif";

#[derive(Default)]
pub struct PictureForm {
    pub fields: Fields,
    /// Those that are now stored, in the order sent.
    pub pictures: Vec<Picture>,
    /// Why each other file was refused, under its input's name.
    pub problems: Problems,
}

impl PictureForm {
    /// Takes at most `most` pictures. One that is refused costs neither the others nor what was typed.
    pub async fn read(visit: &Visit, payload: Payload, most: usize) -> Result<Self> {
        if !Multipart::is_sent(visit) {
            return Ok(Self { fields: body::fields(visit, payload).await?, ..Self::default() });
        }
        let (mut form, mut parts) = (Self::default(), Multipart::open(visit, payload, UPLOAD_CAP)?);
        while let Some(mut file) = parts.next_file(&mut form.fields, MAX_SIZE).await? {
            let added = match file.content.take() {
                _ if form.pictures.len() == most => Err(Error::invalid("", format!("Choose at most {most} at once."))),
                None => {
                    Err(Error::invalid("", format!("That file is over {} MiB. Choose a smaller one.", MAX_SIZE >> 20)))
                }
                Some(upload) => pictures::add(&visit.app.store, "", upload).await,
            };
            match added {
                Ok(picture) => form.pictures.push(picture),
                Err(Error::Invalid(why)) => {
                    form.problems.add(&file.field, format!("{}: {why}", text::line(&file.name)))
                }
                Err(error) => return Err(error),
            }
        }
        Ok(form)
    }
}
