{{ config(unique_key=['vehicle', 'seen_at']) }}

with spans as (
    select vehicle, seen_at, synced_at, lead(seen_at) over w as next_at
    from {{ source('app', 'pings') }}
    window w as (partition by vehicle order by seen_at)
)
select vehicle, seen_at, synced_at, next_at is null as is_current from spans
where {{ since_last('synced_at') }}
