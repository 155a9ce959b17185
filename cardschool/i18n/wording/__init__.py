"""The review sheet, through which a speaker corrects a language without a programmer. See docs/translating.md."""
