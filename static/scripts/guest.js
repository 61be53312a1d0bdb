import { enhanceClocks } from "./clock.js";
import { enhanceCopyButtons } from "./copy.js";
import { enhanceFramed } from "./framed.js";
import { enhanceReplyForms } from "./reply-form.js";

enhanceReplyForms();
enhanceCopyButtons();
enhanceFramed();
enhanceClocks();
