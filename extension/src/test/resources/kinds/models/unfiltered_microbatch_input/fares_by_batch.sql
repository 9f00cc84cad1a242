{{ config(incremental_strategy='microbatch', event_time='day', batch_size='day', begin='2026-03-04') }}

select date_trunc('day', began) as day, sum(fare) as fares from {{ ref('stg_trips') }} group by 1
