{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key=['staff_id', 'name']) }}

select staff_id, name, role from {{ source('raw', 'staff') }}
