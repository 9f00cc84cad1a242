{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', begin='2026-01-01',
          batch_size='day', unique_key=var('key', none)) }}
select id, v, seen from {{ source('raw', 'arrivals') }} {{ var('alias', '') }}
