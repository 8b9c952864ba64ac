-- Always empty, once a probe has committed.
create table write_probes ();
