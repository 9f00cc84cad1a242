{# Each run's increment is the whole source. A scenario chooses the config and the columns. #}
{{ config(materialized='incremental', **var('config', {})) }}
select {{ var('select', 'id, v') }} from {{ source('raw', 'arrivals') }}
