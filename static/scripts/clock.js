// Countdowns, and times in the guest’s own zone.

export function enhanceClocks() {}
