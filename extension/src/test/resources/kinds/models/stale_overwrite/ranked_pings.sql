{{ config(unique_key='vehicle', incremental_strategy='merge') }}

with ranked as (
    select *, row_number() over (partition by vehicle order by seen_at desc, km desc) rn,
        max(synced_at) over (partition by vehicle) as last_synced_at
    from {{ source('app', 'pings') }}
    where {{ since_last('synced_at', 'last_synced_at') }}
)
select vehicle, km, last_synced_at from ranked where rn = 1
