"""Only these modules change a table. A command was checked before it gets here, so nothing here refuses."""
