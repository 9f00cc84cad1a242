{{ config(unique_key='vehicle') }}

with latest as (
    select * from {{ source('app', 'pings') }}
    qualify row_number() over (partition by vehicle order by synced_at desc, km desc) = 1
)
select vehicle, km, synced_at from latest where km > 0 and {{ since_last('synced_at') }}
