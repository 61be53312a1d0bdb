import { enhanceClocks } from "./clock.js";
import { enhanceCopyButtons } from "./copy.js";
import { enhanceReplyForms } from "./reply-form.js";

enhanceReplyForms();
enhanceCopyButtons();
enhanceClocks();
