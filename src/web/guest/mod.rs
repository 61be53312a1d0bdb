//! What guests see. None of it needs an account, a cookie or a script.

mod page;
mod private;

use actix_web::http::Method;

use super::Route;
pub use page::{FormPage, PageCache};

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(Method::GET, "/e/{slug}", page::show),
        Route::new(Method::POST, "/e/{slug}", page::reply),
        Route::new(Method::GET, "/f/{slug}", page::show),
        Route::new(Method::POST, "/f/{slug}", page::reply),
        Route::new(Method::GET, "/e/{slug}/calendar.ics", page::calendar),
        Route::new(Method::GET, "/r/{link}", private::show),
        Route::new(Method::POST, "/r/{link}", private::amend),
        Route::new(Method::GET, "/r/{link}/edit", private::edit),
        Route::new(Method::POST, "/r/{link}/withdraw", private::withdraw),
        Route::new(Method::POST, "/r/{link}/remove", private::remove_person),
        Route::new(Method::POST, "/r/{link}/forget", private::forget),
        Route::new(Method::GET, "/r/{link}/files/{file}", private::file),
    ]
}
