"""War (iMpi): the higher card takes both."""
