{{ config(materialized='incremental', unique_key='whole') }}
select * from {{ ref('kinds') }}
