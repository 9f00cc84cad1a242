{{ config(materialized='incremental', unique_key='dbt_scd_id') }}
select * from {{ ref('history') }}
