"""Languages: choosing one, the catalogues, and wording for templates."""
