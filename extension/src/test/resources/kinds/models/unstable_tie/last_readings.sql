{{ config(unique_key='depot') }}

select depot, seq, read_at, synced_at from {{ source('app', 'meters') }}
where {{ since_last('synced_at') }}
qualify row_number() over (partition by depot order by read_at desc) = 1
