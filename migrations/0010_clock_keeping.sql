-- One row: when any instance last looked for deadlines, and when one first did so after an outage.
create table clock_keeping (
    kept_at timestamptz not null,
    resumed_at timestamptz not null
);

insert into clock_keeping values (now(), 'epoch');
