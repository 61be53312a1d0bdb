import { on } from "./dom.js";

on("click", "[data-print-poster]", () => print());
