"""Words: Fluent catalogues, and the markup that adapters turn into their own."""
