{{ config(materialized='incremental', on_schema_change='append_new_columns', contract={'enforced': true}) }}
select {{ var('select', 'id, v') }} from {{ source('raw', 'arrivals') }}
