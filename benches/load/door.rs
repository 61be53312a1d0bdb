//! Check-ins and name searches at a small and a large event.

pub async fn measure(_report: &mut crate::report::Report) -> crate::Result<()> {
    Ok(())
}
