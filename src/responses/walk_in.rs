//! Someone who turns up at the door without a reply.
