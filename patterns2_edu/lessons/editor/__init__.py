"""The back end of the lesson editor: a teacher's drafts, and the forms that edit them."""
