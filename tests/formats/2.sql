-- A history in format 2. Never edit this file: a new format gets a file of its own.
create schema history;
create table history.meta (name text not null, value text not null);
create table history.living_contents (digest text not null, content blob not null);
create table history.living_versions (
    path text not null, digest text, observed_at timestamptz not null, commit_sha text, position integer not null
);
create table history.arrivals (
    path text not null, subject text not null, file_digest text not null, entry_digest text not null,
    arrival integer not null
);
create table history.file_arrivals (path text not null, digest text not null, arrival integer not null);

insert into history.meta values
    ('format_version', '2'), ('warehouse_id', 'f00d'), ('last_arrival', '4'), ('next_file_id', '9');
insert into history.living_contents
select left(sha256(content), 32), encode(content) from (select '- Umber (arXiv:3103.00901)' as content);
insert into history.living_versions
select 'organized/knowledge/llm-infra.md', digest, '2020-01-01 00:00:00+00', null, 0 from history.living_contents;
insert into history.arrivals values ('inbox/ann/2020-01-05.md', 'arxiv:3103.00901', 'aa', 'bb', 2);
insert into history.file_arrivals values ('inbox/ann/2020-01-05.md', 'aa', 2);
