import { enhanceCopyButtons } from "./copy.js";
import { enhanceReplyForms } from "./reply-form.js";

enhanceReplyForms();
enhanceCopyButtons();
