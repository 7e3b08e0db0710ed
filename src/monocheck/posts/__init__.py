"""An answer as it is posted on Code Golf: reading one, and writing one."""
