//! Refusals at the edge, and guests during a flood.

pub async fn measure(_report: &mut crate::report::Report) -> crate::Result<()> {
    Ok(())
}
