//! Pictures on pages.

pub fn prune(_tx: &mut crate::db::Tx) -> crate::Result<()> {
    Ok(())
}
