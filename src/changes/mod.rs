//! What has changed since a moment that the host marked.

integer!(MarkId);
